<!--
  The seven figures of four blocks as the arcade spawns and turns them: flat side up, with kicks of one cell to the
  right or the left, and no half turns. I never kicks. J, L and T do not kick off a block in their middle column.
-->
<Figures Version="1">
  <Figure Name="I" Kicks="arcade-i" SpawnX="1">
    <Block PosX="-2" PosY="0"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
  </Figure>
  <Figure Name="O" Kicks="nes" SpawnY="-1">
    <Block PosX="-0.5" PosY="0.5"/>
    <Block PosX="0.5" PosY="0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="T" Kicks="arcade" CentreRule="yes" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="J" Kicks="arcade" CentreRule="yes" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
  <Figure Name="L" Kicks="arcade" CentreRule="yes" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
  </Figure>
  <Figure Name="S" Kicks="arcade-s" SpawnY="-1">
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="Z" Kicks="arcade-z" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
</Figures>
