<!-- A bomb's look, which tools/art/specials.py paints. A mode that includes it adds its effects, and where it appears. -->
<Special Version="1" Name="Bomb" Color="#ffa632" Texture="bomb.png">
  <Animation Name="shine" Filename="bomb-shine.png" Loops="1"/>
  <Animation Name="clear" Filename="bomb-clear.png" Loops="1"/>
  <Sides Texture="bomb-side.png"/>
  <Fire Texture="bomb-fire.png"/>
</Special>
