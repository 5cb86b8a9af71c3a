<?xml version="1.0" encoding="utf-8"?>
<resources>
    <dimen name="margin">96dp</dimen>
</resources>
