<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="96,112,0,16" Time="1000"/>
</Animation>
