<!--
  The seven figures of four blocks, as they spawn, with the kicks of the Super Rotation System.

  Blocks are placed from the point that the figure turns about, with y up. I and O turn about a corner
  between cells, so their blocks are at halves. A theme finds each figure's look by its Name.
-->
<Figures Version="1">
  <Figure Name="I" Kicks="srs-i">
    <Block PosX="-1.5" PosY="0.5"/>
    <Block PosX="-0.5" PosY="0.5"/>
    <Block PosX="0.5" PosY="0.5"/>
    <Block PosX="1.5" PosY="0.5"/>
  </Figure>
  <Figure Name="O" Kicks="none">
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="0.5"/>
    <Block PosX="0.5" PosY="0.5"/>
  </Figure>
  <Figure Name="T" Kicks="srs" Spins="yes">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="1"/>
  </Figure>
  <Figure Name="J" Kicks="srs">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="1"/>
  </Figure>
  <Figure Name="L" Kicks="srs">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="1" PosY="1"/>
  </Figure>
  <Figure Name="S" Kicks="srs">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="0" PosY="1"/>
    <Block PosX="1" PosY="1"/>
  </Figure>
  <Figure Name="Z" Kicks="srs">
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="1"/>
    <Block PosX="0" PosY="1"/>
  </Figure>
</Figures>
