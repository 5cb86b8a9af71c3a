<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Foldspace</string>
    <string name="exported">A copy of your save was written.</string>
    <string name="not_exported">The copy could not be written there. Your save is unchanged.</string>
    <string name="keeps_stopping">Android keeps stopping the game. Your save is safe; close some apps and try again.</string>
    <string name="no_picker">This phone has no file picker.</string>

    <style name="Game" parent="android:Theme.Material.NoActionBar">
        <item name="android:windowBackground">@android:color/black</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLayoutInDisplayCutoutMode">shortEdges</item>
    </style>
</resources>
