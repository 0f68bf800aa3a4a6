<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="16,32,0,16" Time="1000"/>
</Animation>
