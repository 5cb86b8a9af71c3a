<?xml version="1.0" encoding="utf-8"?>
<resources>
    <bool name="day">true</bool>
    <dimen name="margin">20dp</dimen>
    <style name="System" parent="android:Theme.DeviceDefault.Light.NoActionBar" />

    <style name="Settings" parent="System">
        <item name="android:statusBarColor">?android:colorBackground</item>
        <item name="android:navigationBarColor">?android:colorBackground</item>
        <item name="android:windowLightStatusBar">@bool/day</item>
        <item name="android:windowLightNavigationBar">@bool/day</item>
    </style>

    <style name="Line" parent="">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
    </style>
    <style name="Line.Words">
        <item name="android:layout_marginBottom">8dp</item>
        <item name="android:textSize">15sp</item>
        <item name="android:lineSpacingMultiplier">1.15</item>
        <item name="android:textColor">?android:textColorSecondary</item>
    </style>
    <style name="Line.Heading">
        <item name="android:layout_marginTop">24dp</item>
        <item name="android:layout_marginBottom">8dp</item>
        <item name="android:textSize">15sp</item>
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:textColor">?android:colorAccent</item>
        <item name="android:accessibilityHeading">true</item>
    </style>
    <!-- The stored settings say what is checked, not the state of an earlier screen. -->
    <style name="Line.Choice">
        <item name="android:minHeight">48dp</item>
        <item name="android:paddingStart">8dp</item>
        <item name="android:textSize">16sp</item>
        <item name="android:saveEnabled">false</item>
    </style>
    <style name="Line.Action">
        <item name="android:minHeight">52dp</item>
        <item name="android:textAllCaps">false</item>
    </style>
    <style name="Line.Action.Shared">
        <item name="android:layout_width">0dp</item>
        <item name="android:layout_height">match_parent</item>
        <item name="android:layout_weight">1</item>
    </style>
</resources>
