<?xml version="1.0" encoding="utf-8"?>
<!-- No permission of any kind. packaging/android/build.sh adds the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="hingewave.wallpaper">
    <uses-feature android:name="android.software.live_wallpaper" android:required="true" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.sensor.hinge_angle" android:required="false" />

    <application android:label="@string/name" android:icon="@mipmap/icon"
        android:allowBackup="false" android:extractNativeLibs="true">
        <!-- Only the system holds BIND_WALLPAPER, so only it can reach the service. -->
        <service android:name=".FoldWallpaper" android:label="@string/name" android:exported="true"
            android:permission="android.permission.BIND_WALLPAPER">
            <intent-filter>
                <action android:name="android.service.wallpaper.WallpaperService" />
            </intent-filter>
            <meta-data android:name="android.service.wallpaper" android:resource="@xml/wallpaper" />
        </service>
        <activity android:name=".SettingsActivity" android:theme="@style/Settings"
            android:exported="true" android:resizeableActivity="true">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
