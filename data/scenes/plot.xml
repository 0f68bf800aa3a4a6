<Scene Version="1" Background="#14162b">
  <!-- z = sin(r) / r, which tools/art/plot.py saves as an image. Each band is one colour of the scale. -->
  <Camera Window="-3,86,36,-28"/>
  <Isometric Up="z" ShadeX="0.85" ShadeY="0.84"/>
  <Light Sun="-1.4,-4,4" Shadow="0.3" Occlusion="0.25" ShadowColor="#dcdcff" Brightness="1.06"/>
  <Faces Edges="bevelled" EdgeWidth="0.07"/>
  <Heightmap Filename="plot/heights.png" To="32">
    <Band To="1" Color="#43309c"/>
    <Band To="3" Color="#4649c4"/>
    <Band To="4" Color="#3f6fdc"/>
    <Band To="5" Color="#3394e2"/>
    <Band To="6" Color="#2cb5d8"/>
    <Band To="7" Color="#35cfc0"/>
    <Band To="9" Color="#62e0a0"/>
    <Band To="13" Color="#aee67a"/>
    <Band To="17" Color="#f5df62"/>
    <Band To="21" Color="#ffb852"/>
    <Band To="25" Color="#ff8c55"/>
    <Band To="29" Color="#fb6373"/>
    <Band Color="#f04f9c"/>
  </Heightmap>
</Scene>
