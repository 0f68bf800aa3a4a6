<!--
  The seven figures of four blocks as the NES spawns and turns them: flat side up, in the top row, with no kicks
  off walls and no half turns. I, S and Z have only two states, so their turns are offset onto the other state's cells.
-->
<Figures Version="1">
  <Figure Name="I" Kicks="nes-i" SpawnX="1">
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
  <Figure Name="T" Kicks="nes" SpawnX="1" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="J" Kicks="nes" SpawnX="1" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
  <Figure Name="L" Kicks="nes" SpawnX="1" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
  </Figure>
  <Figure Name="S" Kicks="nes-sz" SpawnX="1" SpawnY="-1">
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="Z" Kicks="nes-sz" SpawnX="1" SpawnY="-1">
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
</Figures>
