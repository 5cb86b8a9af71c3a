<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">Hingewave</string>
    <string name="tagline">A wallpaper that stays where it was while the phone folds.</string>
    <string name="slider">Hinge angle of the preview</string>
    <string name="degrees">%d°</string>
    <string name="set">Set as wallpaper</string>
    <string name="no_chooser">This phone has no screen for choosing a live wallpaper.</string>

    <string name="picture">Picture</string>
    <string name="pick">Choose a photo</string>
    <string name="drop">Use the dunes</string>
    <string name="no_picker">This phone has no photo or file picker.</string>
    <string name="bad_photo">That file could not be read as a picture. The wallpaper is unchanged.</string>

    <string name="effect">Effect</string>
    <string name="auto">Auto: fold if the hinge allows it, else splash</string>
    <string name="fold">Fold: the picture holds still behind frosted glass</string>
    <string name="splash">Splash: water runs out from the hinge</string>

    <string name="half">The half that moves, with the phone upright</string>
    <string name="usual">Left, or top on a flip phone</string>
    <string name="left">Left</string>
    <string name="right">Right</string>
    <string name="top">Top</string>
    <string name="bottom">Bottom</string>

    <string name="hinge">Hinge</string>
    <string name="reading">Now at %.0f°</string>
    <string name="no_reading">No reading yet</string>
    <string name="undecided">Fold the phone a little, to show what its hinge can report. Until it gives an angle other than 0, 90 or 180°, Auto splashes.</string>
    <string name="detents">This hinge reports only 0, 90 and 180°, so the fold cannot follow your hand. Auto splashes instead, and Fold plays each step by itself.</string>
    <string name="continuous">This hinge reports its angle as it moves, so the fold follows your hand.</string>
    <string name="no_sensor">This phone has no hinge sensor that apps may read. Auto splashes when the other screen lights up, if there is one.</string>
    <string name="uncalibrated">To make the picture start clearing just as the inner screen lights up, close and open the phone once, then calibrate.</string>
    <string name="calibrated">Calibrated: the picture starts to clear at %.0f°.</string>
    <string name="calibrate">Calibrate</string>
    <string name="reset">Reset</string>
    <string name="fold_first">Close and open the phone once, then try again.</string>
    <string name="copy">Copy sensor report</string>
    <string name="copied">The report is on the clipboard.</string>
    <string name="privacy">Hingewave has no permissions and no network. It keeps one copy of your photo, on this phone.</string>
</resources>
