<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="48,64,0,16" Time="1000"/>
</Animation>
