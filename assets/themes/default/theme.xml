<?xml version="1.0" encoding="UTF-8"?>
<!-- Skewfall's default theme. Copy this folder to make your own: docs/themes.md explains every part.
     Rect is left,right,top,bottom in texels. Count takes that many cells in a row; Time is in ms for each. -->
<Theme Name="Jewel" Author="The Skewfall authors" Licence="MIT" Version="1">
  <Texture Filename="atlas.png" RefID="atlas" Filter="linear"/>
  <Cabinet Angle="45" Depth="0.36" ShadeX="0.6" ShadeY="1.03"/>

  <Colors Background="#302c7c" BackgroundEdge="#0b0c20" BackdropNear="#2e2662" BackdropFar="#1d1c42"
          Panel="#080818aa" PanelEdge="#ffffff14" Well="#090918f0" Grid="#ffffff0e" Wall="#585c96"
          Text="#f2f3ff" DimText="#a0a4d0" Accent="#ffd24a" Danger="#ff5468"/>

  <!-- The grey block, in the atlas's top row. Keep idle and shine opaque, so that hidden faces can be skipped. -->
  <Block>
    <Animation Name="idle">  <Frame TextureUID="atlas" Rect="0,96,0,96" Count="8" Time="260"/>      </Animation>
    <Animation Name="shine"> <Frame TextureUID="atlas" Rect="768,864,0,96" Count="9" Time="28"/>    </Animation>
    <Animation Name="clear"> <Frame TextureUID="atlas" Rect="1632,1728,0,96" Count="10" Time="28"/> </Animation>
    <Sides>
      <Animation Name="idle">  <Frame TextureUID="atlas" Rect="2592,2688,0,96" Time="1000"/> </Animation>
      <Animation Name="shine"> <Frame TextureUID="atlas" Rect="2592,2688,0,96" Time="1000"/> </Animation>
    </Sides>
  </Block>

  <!-- Each has a row of its own, laid out like the block's and Offset (x,y) texels from it. -->
  <Piece Name="I" Color="#22d2f5" Offset="0,96"/>
  <Piece Name="O" Color="#ffcc2e" Offset="0,192"/>
  <Piece Name="T" Color="#b556fa" Offset="0,288"/>
  <Piece Name="S" Color="#44d962" Offset="0,384"/>
  <Piece Name="Z" Color="#fa4562" Offset="0,480"/>
  <Piece Name="J" Color="#3f78ff" Offset="0,576"/>
  <Piece Name="L" Color="#ff8c28" Offset="0,672"/>
  <Garbage Color="#7a809e" Offset="0,768"/>

  <!-- Where the piece will land. It is tinted with the piece's Color. -->
  <Ghost>
    <Animation> <Frame TextureUID="atlas" Rect="2688,2784,0,96" Time="1000"/> </Animation>
    <Sides>
      <Animation> <Frame TextureUID="atlas" Rect="2688,2784,96,192" Time="1000"/> </Animation>
    </Sides>
  </Ghost>

  <!-- Any other figure is the grey block, in the next of these colours. -->
  <Palette>
    <Swatch Color="#38e0ff"/> <Swatch Color="#ffd840"/> <Swatch Color="#c870ff"/> <Swatch Color="#58ec74"/>
    <Swatch Color="#ff5870"/> <Swatch Color="#588cff"/> <Swatch Color="#ff9c3c"/> <Swatch Color="#ff84d0"/>
    <Swatch Color="#38f0c4"/> <Swatch Color="#c4f448"/> <Swatch Color="#a8a0ff"/> <Swatch Color="#ffc8a4"/>
  </Palette>

  <!-- To replace an effect or the music, in WAV, Ogg, FLAC or MP3:
       <Sound Name="hard-drop" Filename="thump.wav"/> <Music Filename="night.ogg" Volume="0.5"/> -->
</Theme>
