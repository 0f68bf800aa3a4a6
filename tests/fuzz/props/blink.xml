<Animation Loops="2">
  <Frame TextureUID="1" Rect="0,8,8,0" Time="33.3"/>
  <Frame Color="#ff0000" Time="50"/>
</Animation>
