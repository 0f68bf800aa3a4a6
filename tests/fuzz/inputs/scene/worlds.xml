<Scene><Isometric Up="z" Corner="top-left"/>
  <Heightmap Filename="sheet.png" From="0" To="1" ColorMap="sheet.png"><Band To="0" Color="9,9,9"/><Band/><Sea Level="1"/></Heightmap>
  <Model Filename="model.vox" Up="z" PosX="2"><Key Index="1" Color="1,2,3"/></Model>
  <TextMap><Key Char="#" To="1"/><Layer PosZ="2">
    #.
    ##
  </Layer><Layer Filename="rows.map"/></TextMap>
</Scene>
