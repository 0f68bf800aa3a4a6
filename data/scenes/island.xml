<Scene Version="1" Background="#1c2148">
  <!-- Written by tools/art/island.py. With no Camera, everything is framed. -->
  <Cabinet Angle="50" Depth="0.55" ShadeX="0.68" ShadeY="1.18"/>
  <Texture Filename="island/tiles.png" RefID="tiles"/>

  <!-- The lighthouse's roof and gallery, and translucent clouds. -->
  <Block PosX="4" PosY="8.65" PosZ="-1.8" Size="1.4,0.3,1.4" Color="196,66,70"/>
  <Block PosX="4" PosY="7.5" PosZ="-1.8" Size="1.4,0.16,1.4" Color="70,72,96"/>
  <Block PosX="-11" PosY="6.5" PosZ="-3" Size="4,0.6,2" Color="200,208,240" Opacity="0.5"/>
  <Block PosX="11" PosY="5" PosZ="-2" Size="3,0.6,2" Color="200,208,240" Opacity="0.5"/>
  <Block PosX="9" PosY="-4.5" PosZ="2" Size="4.5,0.6,2" Color="200,208,240" Opacity="0.5"/>

  <Block PosX="-8" PosY="-3" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-3" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-2" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-2" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-2" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-2" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-2" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-8" PosY="-1" PosZ="-2"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-8" PosY="-1" PosZ="-1"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-8" PosY="-1" PosZ="0"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-8" PosY="-1" PosZ="1"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-8" PosY="-1" PosZ="2"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-8" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-8" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-8" PosY="0" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-8" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-8" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="-4" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-4" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-3" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-3" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-2" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-2" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-2" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-2" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-7" PosY="-1" PosZ="-3"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-7" PosY="-1" PosZ="3"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-7" PosY="3" PosZ="-1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-7" PosY="3" PosZ="0"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-7" PosY="3" PosZ="1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-7" PosY="4" PosZ="0"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-6" PosY="-5" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-4" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-4" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-3" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-3" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-3" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-3" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-3" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-2" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-2" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-2" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-6" PosY="-1" PosZ="-4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-6" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-6" PosY="1" PosZ="0"><Animation Filename="island/trunk.xml"/></Block>
  <Block PosX="-6" PosY="2" PosZ="0"><Animation Filename="island/trunk.xml"/></Block>
  <Block PosX="-6" PosY="3" PosZ="-1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-6" PosY="3" PosZ="1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-6" PosY="4" PosZ="-1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-6" PosY="4" PosZ="1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-6" PosY="5" PosZ="0"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-5" PosY="-5" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-5" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-5" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-4" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-3" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-3" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-2" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-2" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-5" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-5" PosY="3" PosZ="-1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-5" PosY="3" PosZ="0"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-5" PosY="3" PosZ="1"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-5" PosY="4" PosZ="0"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-4" PosY="-6" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-6" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-6" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-5" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-5" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-5" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-4" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-3" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-3" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-2" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-4" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="1"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="2"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="3"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-4" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="-7" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-6" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-6" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-5" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-5" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-5" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-4" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-3" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-3" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-2" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-3" PosY="-1" PosZ="-5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-3" PosY="-1" PosZ="5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="0"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="1" Delay="-550"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="2" Delay="-550"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="3" Delay="-550"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="4"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-3" PosY="0" PosZ="5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-3" PosY="4" PosZ="-5"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-3" PosY="4" PosZ="-4"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-3" PosY="4" PosZ="-3"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-3" PosY="5" PosZ="-4"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-2" PosY="-8" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-8" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-7" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-7" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-7" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-6" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-5" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-4" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-4" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="-3" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-3" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-3" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-2" PosY="-2" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="-1" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="0"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="1" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="2" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="3" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="4" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="0" PosZ="5" Delay="-660"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-2" PosY="1" PosZ="-4"><Animation Filename="island/trunk.xml"/></Block>
  <Block PosX="-2" PosY="2" PosZ="-4"><Animation Filename="island/trunk.xml"/></Block>
  <Block PosX="-2" PosY="3" PosZ="-4"><Animation Filename="island/trunk.xml"/></Block>
  <Block PosX="-2" PosY="4" PosZ="-5"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-2" PosY="4" PosZ="-3"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-2" PosY="5" PosZ="-5"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-2" PosY="5" PosZ="-3"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-2" PosY="6" PosZ="-4"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-1" PosY="-9" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-8" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-8" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-7" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-7" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-6" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-5" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="-4" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-4" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="-3" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="-1" PosY="-3" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="-2" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="-1" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="0" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="1" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="2" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="3" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="4" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="0" PosZ="5" Delay="-770"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="-1" PosY="4" PosZ="-5"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-1" PosY="4" PosZ="-4"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-1" PosY="4" PosZ="-3"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="-1" PosY="5" PosZ="-4"><Animation Filename="island/leaves.xml"/></Block>
  <Block PosX="0" PosY="-9" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-8" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-8" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-7" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-6" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-6" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-6" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-5" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-4" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-3" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-2" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="0" PosY="-1" PosZ="5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="0"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="1" Delay="0"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="2" Delay="0"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="3" Delay="0"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="4"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="0" PosY="0" PosZ="5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="-9" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-8" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-8" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-7" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-6" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-5" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-4" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-3" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-2" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="1" PosY="-1" PosZ="5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="1" Delay="-110"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="2" Delay="-110"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="3" Delay="-110"><Animation Filename="island/water.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="4"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="1" PosY="0" PosZ="5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="1" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="1" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="1" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="1" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="1" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="-8" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-7" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-7" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-6" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-5" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-4" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-3" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-2" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="2" PosY="-1" PosZ="5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="2" PosY="0" PosZ="2"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="2" PosY="0" PosZ="3"><Animation Filename="island/sand.xml"/></Block>
  <Block PosX="2" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="0" PosZ="5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="1" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="2" PosY="2" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="-7" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-6" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-6" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-6" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-6" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-5" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-5" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-5" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-4" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-3" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-3" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-2" PosZ="-5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-2" PosZ="5"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="3" PosY="-1" PosZ="-5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="3" PosY="-1" PosZ="5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="3" PosY="0" PosZ="-5"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="3" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="0" PosZ="5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="1" PosZ="-5"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="1" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="1" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="2" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="2" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="3" PosY="2" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="-6" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-6" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-5" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-5" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-5" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-4" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-4" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-3" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-3" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-2" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="4" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="4" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="1" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="2" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="2" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="2" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="2" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="3" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="4" PosY="4" PosZ="-2"><Animation Filename="island/brick.xml"/></Block>
  <Block PosX="4" PosY="5" PosZ="-2" Color="255,92,88"><Animation Filename="island/brick.xml"/></Block>
  <Block PosX="4" PosY="6" PosZ="-2"><Animation Filename="island/brick.xml"/></Block>
  <Block PosX="4" PosY="7" PosZ="-2" Color="255,92,88"><Animation Filename="island/brick.xml"/></Block>
  <Block PosX="4" PosY="8" PosZ="-2"><Animation Filename="island/lamp.xml"/></Block>
  <Block PosX="5" PosY="-5" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-5" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-4" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-4" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-4" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-4" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-3" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-3" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-3" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-2" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-2" PosZ="4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="5" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="5" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="1" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="1" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="2" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="2" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="5" PosY="2" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="-5" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-4" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-4" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-4" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-3" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-3" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-3" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-2" PosZ="-4"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-2" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-2" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="6" PosY="-1" PosZ="-4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="6" PosY="-1" PosZ="4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="6" PosY="0" PosZ="-4"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="6" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="0" PosZ="4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="1" PosZ="-4"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="1" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="1" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="1" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="6" PosY="2" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="-4" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-3" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-3" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-3" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-3" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-2" PosZ="-3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-2" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-2" PosZ="3"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="7" PosY="-1" PosZ="-3"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="7" PosY="-1" PosZ="3"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="7" PosY="0" PosZ="-3"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="7" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="0" PosZ="3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="1" PosZ="-3"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="1" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="1" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="7" PosY="1" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="8" PosY="-3" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-3" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-2" PosZ="-2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-2" PosZ="-1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-2" PosZ="0"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-2" PosZ="1"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-2" PosZ="2"><Animation Filename="island/stone.xml"/></Block>
  <Block PosX="8" PosY="-1" PosZ="-2"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="8" PosY="-1" PosZ="-1"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="8" PosY="-1" PosZ="0"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="8" PosY="-1" PosZ="1"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="8" PosY="-1" PosZ="2"><Animation Filename="island/earth.xml"/></Block>
  <Block PosX="8" PosY="0" PosZ="-2"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="8" PosY="0" PosZ="-1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="8" PosY="0" PosZ="0"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="8" PosY="0" PosZ="1"><Animation Filename="island/grass.xml"/></Block>
  <Block PosX="8" PosY="0" PosZ="2"><Animation Filename="island/grass.xml"/></Block>
</Scene>
