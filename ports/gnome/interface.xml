<!-- What the extension offers, at /app/hingewave/Stage under the name app.hingewave.Stage.
     No pixel of the screen passes through it. -->
<node>
  <interface name="app.hingewave.Stage">
    <!-- An output is its connector, whether it is built in, whether it is lit, its area on the
         stage, its mode's width and height, its transform and its refresh rate. -->
    <method name="Describe">
      <arg name="fingerprint" type="s" direction="out"/>
      <arg name="outputs" type="a(sbb(iiii)iiud)" direction="out"/>
    </method>
    <signal name="Changed"/>

    <!-- Prepares a fold for the caller, and shows nothing yet. The first texture receives the
         stage's picture and is shown after the steps; the last one holds the plans. -->
    <method name="Begin">
      <arg name="area" type="(iiii)" direction="in"/>
      <arg name="texture_sizes" type="a(ii)" direction="in"/>
      <arg name="uniform_names" type="as" direction="in"/>
    </method>

    <!-- Replaces rows of the plans, and the steps that every repaint takes from now on. A step is
         a shader (-1 clears), its source, its target, a rectangle's two corners, 1 to read the
         source unfiltered, and a value for each uniform. They are doubles, sent as bytes, which
         JavaScript unpacks far faster. -->
    <method name="Draw">
      <arg name="first_row" type="i" direction="in"/>
      <arg name="rows" type="ay" direction="in"/>
      <arg name="steps" type="ay" direction="in"/>
    </method>

    <!-- A fold ends after a second without this call or Draw. -->
    <method name="Hold"/>
    <method name="End"/>

    <!-- These go only to the caller of Begin. -->
    <signal name="Painted"/>
    <signal name="Pressed"/>
    <signal name="Ended"/>
  </interface>
</node>
