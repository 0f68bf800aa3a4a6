<Scene Version="1" Background="#20394a">
  <!-- A text map. Each character is a column, and its key says how far it stands out. -->
  <Cabinet Angle="40" Depth="0.5" ShadeX="0.85" ShadeY="1.14"/>
  <Light Sun="-2,3,4" Shadow="0.28" Occlusion="0.4" ShadowColor="#ece4ff"/>
  <Faces Edges="bevelled" EdgeWidth="0.08"/>
  <TextMap>
    <Key Char="o" To="1" Color="#f5822f"/>
    <Key Char="O" To="2" Color="#ff9a42"/>
    <Key Char="x" To="1" Color="#c9561f"/>
    <Key Char="w" To="1" Color="#e9ddcd"/>
    <Key Char="W" To="2" Color="#fff6e8"/>
    <Key Char="#" To="2" Color="#432c3a"/>
    <Key Char="@" To="3" Color="#2c1e2c"/>
    <Key Char="=" From="-2" To="4" Color="#5fb562"/>
    <Layer>
      ...##.......##..............
      ...#OO.....OO#..............
      ...OxxO...OxxO.........ww...
      ...OxOOOOOOOxO........wwww..
      ...OOOOOOOOOOO.......wwwww..
      ..OOO#OOOOO#OOO......wowwow.
      .WWOO#OOOOO#OOWW....ooooooo.
      ..WWWWOOOOOWWWW.....ooooooo.
      ....WWWW@WWWW.......ooooooo.
      ......WWWWWoo.......xoooooo.
      .....owwwwwoooo.....xooooo..
      .....owwwwwooooo....xooooo..
      .....oowwwooooooo..xooooo...
      .....oOOwOOoxooooxxooooo....
      .....xOOxOOxoooooxoooo......
      ......##x##x##oooxxx........
      ============================
    </Layer>
  </TextMap>
</Scene>
