<!-- The icon: four blocks of the default theme. skewfall.png is what `skewfall render` makes of it at 256x256. -->
<Scene Background="0,0,0,0">
  <Texture Filename="../../assets/themes/default/atlas.png" RefID="atlas" Filter="linear"/>
  <Camera Window="-0.63,2.97,2.22,-1.38"/>
  <Cabinet Angle="45" Depth="0.5" ShadeX="0.6" ShadeY="1.03"/>

  <Block PosX="0" PosY="-0.25"><Animation><Frame TextureUID="atlas" Rect="0,96,96,192" Time="1"/></Animation></Block>
  <Block PosX="1" PosY="-0.25"><Animation><Frame TextureUID="atlas" Rect="0,96,288,384" Time="1"/></Animation></Block>
  <Block PosX="2" PosY="-0.25"><Animation><Frame TextureUID="atlas" Rect="0,96,480,576" Time="1"/></Animation></Block>
  <Block PosX="1" PosY="0.75"><Animation><Frame TextureUID="atlas" Rect="0,96,192,288" Time="1"/></Animation></Block>
</Scene>
