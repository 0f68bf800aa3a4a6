<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="80,96,0,16" Time="1000"/>
</Animation>
