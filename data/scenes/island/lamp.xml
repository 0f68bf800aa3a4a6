<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="112,128,0,16" Time="700"/>
  <Frame TextureUID="tiles" Rect="128,144,0,16" Time="300"/>
</Animation>
