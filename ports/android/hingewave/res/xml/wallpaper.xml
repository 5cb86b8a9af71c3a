<?xml version="1.0" encoding="utf-8"?>
<wallpaper xmlns:android="http://schemas.android.com/apk/res/android"
    android:description="@string/tagline" android:thumbnail="@drawable/thumbnail"
    android:settingsActivity="hingewave.wallpaper.SettingsActivity" />
