<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="32,48,0,16" Time="1000"/>
</Animation>
