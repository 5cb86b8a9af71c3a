<?xml version="1.0" encoding="utf-8"?>
<!-- From Android 15 on the window lies under the system bars; fitsSystemWindows keeps us clear. -->
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android" android:id="@+id/page"
    android:layout_width="match_parent" android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout style="@style/Line" android:orientation="vertical"
        android:paddingHorizontal="@dimen/margin" android:paddingVertical="20dp">

        <TextView style="@style/Line" android:text="@string/name" android:textSize="30sp"
            android:textColor="?android:textColorPrimary" />
        <TextView style="@style/Line.Words" android:text="@string/tagline" />

        <SurfaceView android:id="@+id/preview" android:layout_width="match_parent"
            android:layout_height="260dp" android:layout_marginTop="8dp" />
        <LinearLayout style="@style/Line" android:gravity="center_vertical">
            <SeekBar android:id="@+id/slider" android:layout_width="0dp"
                android:layout_height="56dp" android:layout_weight="1" android:max="90"
                android:progress="65" android:contentDescription="@string/slider" />
            <TextView android:id="@+id/slid" android:layout_width="wrap_content"
                android:layout_height="wrap_content" android:minEms="3" android:gravity="end"
                android:textSize="16sp" />
        </LinearLayout>
        <Button android:id="@+id/set" style="@android:style/Widget.DeviceDefault.Button.Colored"
            android:layout_width="match_parent" android:layout_height="wrap_content"
            android:minHeight="56dp" android:textAllCaps="false" android:text="@string/set" />

        <TextView style="@style/Line.Heading" android:text="@string/picture" />
        <LinearLayout style="@style/Line">
            <Button android:id="@+id/pick" style="@style/Line.Action.Shared"
                android:text="@string/pick" />
            <Button android:id="@+id/drop" style="@style/Line.Action.Shared"
                android:text="@string/drop" />
        </LinearLayout>
        <ProgressBar android:id="@+id/working" style="?android:progressBarStyleHorizontal"
            android:layout_width="match_parent" android:layout_height="wrap_content"
            android:indeterminate="true" android:visibility="gone" />

        <TextView style="@style/Line.Heading" android:text="@string/effect" />
        <RadioGroup android:id="@+id/modes" style="@style/Line">
            <RadioButton android:id="@+id/auto" style="@style/Line.Choice" android:text="@string/auto" />
            <RadioButton android:id="@+id/fold" style="@style/Line.Choice" android:text="@string/fold" />
            <RadioButton android:id="@+id/splash" style="@style/Line.Choice" android:text="@string/splash" />
        </RadioGroup>

        <TextView style="@style/Line.Heading" android:text="@string/hinge" />
        <TextView android:id="@+id/reading" style="@style/Line.Words"
            android:textColor="?android:textColorPrimary" />
        <TextView android:id="@+id/notice" style="@style/Line.Words" />
        <LinearLayout android:id="@+id/calibration" style="@style/Line" android:orientation="vertical">
            <TextView android:id="@+id/span" style="@style/Line.Words" />
            <LinearLayout style="@style/Line">
                <Button android:id="@+id/calibrate" style="@style/Line.Action.Shared"
                    android:text="@string/calibrate" />
                <Button android:id="@+id/reset" style="@style/Line.Action.Shared"
                    android:text="@string/reset" />
            </LinearLayout>
        </LinearLayout>
        <Button android:id="@+id/copy" style="@style/Line.Action" android:text="@string/copy" />

        <TextView style="@style/Line.Heading" android:text="@string/half" />
        <RadioGroup android:id="@+id/halves" style="@style/Line">
            <RadioButton android:id="@+id/usual" style="@style/Line.Choice" android:text="@string/usual" />
            <RadioButton android:id="@+id/left" style="@style/Line.Choice" android:text="@string/left" />
            <RadioButton android:id="@+id/right" style="@style/Line.Choice" android:text="@string/right" />
            <RadioButton android:id="@+id/top" style="@style/Line.Choice" android:text="@string/top" />
            <RadioButton android:id="@+id/bottom" style="@style/Line.Choice" android:text="@string/bottom" />
        </RadioGroup>

        <TextView style="@style/Line.Words" android:layout_marginTop="24dp"
            android:text="@string/privacy" />
    </LinearLayout>
</ScrollView>
