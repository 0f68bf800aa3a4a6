<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="64,80,0,16" Time="1000"/>
</Animation>
