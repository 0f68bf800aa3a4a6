<Scene Version="1" Background="#14162b">
  <!-- One colour at several heights, to try the styles of faces on. -->
  <Cabinet ShadeX="0.7" ShadeY="1.2"/>
  <Faces Edges="outlined"/>
  <TextMap>
    <Key Char="1" Color="#4fc3e8"/>
    <Key Char="2" To="1" Color="#4fc3e8"/>
    <Key Char="3" To="2" Color="#4fc3e8"/>
    <Layer>
      1...
      211.
      3211
    </Layer>
  </TextMap>
</Scene>
