<?xml version="1.0" encoding="utf-8"?>
<resources>
    <bool name="day">false</bool>
    <style name="System" parent="android:Theme.DeviceDefault.NoActionBar" />
</resources>
