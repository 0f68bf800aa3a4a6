<Animation Loops="forever">
  <Frame TextureUID="tiles" Rect="0,16,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="16,32,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="32,48,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="48,64,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="64,80,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="80,96,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="96,112,16,32" Time="110"/>
  <Frame TextureUID="tiles" Rect="112,128,16,32" Time="110"/>
</Animation>
