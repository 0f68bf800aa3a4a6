<!--
  The eighteen figures of five blocks: the twelve pentominoes, and the mirror images of the six that have one.

  Blocks are placed from the point that the figure turns about, with y up; one that turns about a corner between
  cells has its blocks at halves. With no Kicks named, a blocked turn is tried to each side, and one row up.
-->
<Figures Version="1">
  <Figure Name="I5" Color="#22d2f5">
    <Block PosX="-2" PosY="0"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="2" PosY="0"/>
  </Figure>
  <Figure Name="X5" Color="#f2f2f7">
    <Block PosX="0" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="T5" Color="#b556fa">
    <Block PosX="0" PosY="1"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
    <Block PosX="0" PosY="-1"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
  <Figure Name="U5" Color="#ffe135">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
  </Figure>
  <Figure Name="V5" Color="#0f9e8e">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
    <Block PosX="0" PosY="-1"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
  <Figure Name="W5" Color="#ff4fd8">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
  <Figure Name="L5" Color="#ff8c28">
    <Block PosX="1.5" PosY="0.5"/>
    <Block PosX="-1.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="1.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="J5" Color="#3567ff">
    <Block PosX="-1.5" PosY="0.5"/>
    <Block PosX="-1.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="1.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="P5" Color="#ffb3c7">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="0" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
  </Figure>
  <Figure Name="Q5" Color="#9cf7d2">
    <Block PosX="0" PosY="1"/>
    <Block PosX="1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
  </Figure>
  <Figure Name="Y5" Color="#a9683a">
    <Block PosX="0.5" PosY="0.5"/>
    <Block PosX="-1.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="1.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="R5" Color="#a9c4ff">
    <Block PosX="-0.5" PosY="0.5"/>
    <Block PosX="-1.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="1.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="N5" Color="#b0204f">
    <Block PosX="-1.5" PosY="0.5"/>
    <Block PosX="-0.5" PosY="0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
    <Block PosX="1.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="H5" Color="#b6f03c">
    <Block PosX="0.5" PosY="0.5"/>
    <Block PosX="1.5" PosY="0.5"/>
    <Block PosX="-1.5" PosY="-0.5"/>
    <Block PosX="-0.5" PosY="-0.5"/>
    <Block PosX="0.5" PosY="-0.5"/>
  </Figure>
  <Figure Name="F5" Color="#6440c9">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="E5" Color="#e6c795">
    <Block PosX="1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="0" PosY="-1"/>
  </Figure>
  <Figure Name="S5" Color="#2fbf4a">
    <Block PosX="1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="-1" PosY="-1"/>
  </Figure>
  <Figure Name="Z5" Color="#fa3c3c">
    <Block PosX="-1" PosY="1"/>
    <Block PosX="-1" PosY="0"/>
    <Block PosX="0" PosY="0"/>
    <Block PosX="1" PosY="0"/>
    <Block PosX="1" PosY="-1"/>
  </Figure>
</Figures>
