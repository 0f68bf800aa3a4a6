<Scene Version="1" Background="#1b1f47">
  <!-- A volcanic island. tools/art/island.py paints the maps, the tiles and the scenery. -->
  <Camera Window="13,110,42,-29"/>
  <Isometric Up="z" ShadeX="0.88" ShadeY="0.86"/>
  <Light Sun="-1.6,-4,4" Shadow="0.3" Occlusion="0.3" SunColor="#fff6e4" ShadowColor="#d8dcff" Brightness="1.12"/>
  <Atlas Filename="island/tiles" RefID="tiles"/>

  <!-- Heights choose the tile. The colour map adds the sea's depth and the scorched earth. -->
  <Heightmap Filename="island/ground.png" To="25" ColorMap="island/colors.png">
    <Band To="1" Texture="tiles" Tag="rock"/>
    <Band To="3" Texture="tiles" Tag="water"/>
    <Band To="4" Texture="tiles" Tag="sand"/>
    <Band To="9" Texture="tiles" Tag="grass"/>
    <Band To="17" Texture="tiles" Tag="rock"/>
    <Band Texture="tiles" Tag="ash"/>
  </Heightmap>

  <!-- This map is clear but for the crater and the stream, where the ground's has holes. -->
  <Heightmap Filename="island/lava.png" To="25">
    <Band Texture="tiles" Tag="lava" Glow="0.9"/>
  </Heightmap>

  <!-- Trees, boat and lighthouse. Colour 1 is the lamp. -->
  <Model Filename="island/scenery.vox" Up="z" PosX="12" PosY="7" PosZ="4">
    <Key Index="1" Glow="0.8">
      <Animation Loops="forever">
        <Frame Color="#ffe85a" Time="1200"/>
        <Frame Color="#ffab3d" Time="600"/>
      </Animation>
    </Key>
  </Model>
</Scene>
