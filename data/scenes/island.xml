<Scene Version="1" Background="#1b1f47">
  <!-- A volcanic island. tools/art/island.py paints the maps, the tiles and the scenery. -->
  <Camera Window="13,110,42,-29"/>
  <Isometric Up="z" ShadeX="0.66" ShadeY="0.84"/>
  <Atlas Filename="island/tiles" RefID="tiles"/>

  <!-- Heights choose the tile. The colour map adds the sea's depth and the shadows. -->
  <Heightmap Filename="island/ground.png" To="25" ColorMap="island/colors.png">
    <Band To="1"><Animation TextureUID="tiles" Tag="rock"/></Band>
    <Band To="3"><Animation TextureUID="tiles" Tag="water"/></Band>
    <Band To="4"><Animation TextureUID="tiles" Tag="sand"/></Band>
    <Band To="9"><Animation TextureUID="tiles" Tag="grass"/></Band>
    <Band To="17"><Animation TextureUID="tiles" Tag="rock"/></Band>
    <Band><Animation TextureUID="tiles" Tag="ash"/></Band>
  </Heightmap>

  <!-- This map is clear but for the crater and the stream, where the ground's has holes. -->
  <Heightmap Filename="island/lava.png" To="25">
    <Band><Animation TextureUID="tiles" Tag="lava"/></Band>
  </Heightmap>

  <!-- Trees, boat and lighthouse. Colour 1 is the lamp. -->
  <Model Filename="island/scenery.vox" Up="z" PosX="12" PosY="7" PosZ="4">
    <Key Index="1">
      <Animation Loops="forever">
        <Frame Color="#ffe85a" Time="1200"/>
        <Frame Color="#ffab3d" Time="600"/>
      </Animation>
    </Key>
  </Model>
</Scene>
