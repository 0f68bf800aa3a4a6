<!-- The look of a charge that fires four ways, which tools/art/specials.py paints.
     A mode that includes it adds its effects, and where it appears. -->
<Special Version="1" Name="Cross" Color="#6fe0ff" Texture="cross.png">
  <Animation Name="shine" Filename="cross-shine.png" Loops="1"/>
  <Animation Name="clear" Filename="cross-clear.png" Loops="1"/>
  <Sides Texture="cross-side.png"/>
  <Fire Texture="cross-fire.png"/>
</Special>
