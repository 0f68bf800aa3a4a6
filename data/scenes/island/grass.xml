<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="0,16,0,16" Time="1000"/>
</Animation>
