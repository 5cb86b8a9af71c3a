<?xml version="1.0" encoding="utf-8"?>
<!-- packaging/android/build.sh adds the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="hingewave.foldspace">
    <uses-permission android:name="android.permission.VIBRATE" />
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.sensor.hinge_angle" android:required="false" />

    <application android:label="@string/name" android:icon="@mipmap/icon" android:theme="@style/Game"
        android:appCategory="game" android:allowBackup="false" android:extractNativeLibs="true">
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />
        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />
        <activity android:name=".GameActivity" android:exported="true"
            android:resizeableActivity="true" android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|density|colorMode|uiMode|fontScale|keyboard|keyboardHidden|navigation|touchscreen|locale|layoutDirection|mcc|mnc">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
