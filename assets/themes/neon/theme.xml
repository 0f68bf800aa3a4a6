<?xml version="1.0" encoding="UTF-8"?>
<!-- Smoked glass edged with neon tubes. Every frame is translucent, so the cubes behind show through.
     tools/art/neon_theme.py paints the atlas from the colours here. -->
<Theme Name="Neon" Author="The Skewfall authors" Licence="MIT" Version="1">
  <Texture Filename="atlas.png" RefID="atlas" Filter="linear"/>
  <Cabinet Angle="45" Depth="0.4" ShadeX="0.8" ShadeY="1"/>

  <Colors Background="#1c1054" BackgroundEdge="#010208" BackdropNear="#071420" BackdropFar="#06222e"
          Panel="#01040cd8" PanelEdge="#20e8ff70" Well="#010308f4" Grid="#20e8ff14" Wall="#4a34a0"
          Text="#eaffff" DimText="#78d0e0" Accent="#ff58d0" Danger="#ff6038"/>

  <!-- neon_screen.py paints these, and stroke_font.py writes the font. -->
  <Backdrop Filename="backdrop.jpg" Filter="linear" Dim="0.1"/>
  <Walls Filename="wall.png" Filter="linear"/>
  <Panel Filename="panel.png" Filter="linear" Border="36" Width="14"/>
  <Font Filename="font.ttf" Bold="bold.ttf"/>

  <Block>
    <Animation Name="idle">  <Frame TextureUID="atlas" Rect="0,64,0,64" Count="12" Time="130"/>    </Animation>
    <Animation Name="shine"> <Frame TextureUID="atlas" Rect="768,832,0,64" Count="7" Time="40"/>   </Animation>
    <Animation Name="clear"> <Frame TextureUID="atlas" Rect="1216,1280,0,64" Count="9" Time="32"/> </Animation>
    <Sides>
      <Animation Name="idle">  <Frame TextureUID="atlas" Rect="1792,1856,0,64" Time="1000"/> </Animation>
      <Animation Name="shine"> <Frame TextureUID="atlas" Rect="1792,1856,0,64" Time="1000"/> </Animation>
    </Sides>
  </Block>

  <Piece Name="I" Color="#00e8ff" Offset="0,64"/>
  <Piece Name="O" Color="#ffe81a" Offset="0,128"/>
  <Piece Name="T" Color="#d030ff" Offset="0,192"/>
  <Piece Name="S" Color="#20ff58" Offset="0,256"/>
  <Piece Name="Z" Color="#ff1c50" Offset="0,320"/>
  <Piece Name="J" Color="#2860ff" Offset="0,384"/>
  <Piece Name="L" Color="#ff7a10" Offset="0,448"/>
  <Garbage Color="#647c98" Offset="0,512"/>

  <!-- The pentominoes: seven borrow a row, and the rest are the grey block, tinted. -->
  <Piece Name="I5" Color="#00e8ff" Offset="0,64"/>
  <Piece Name="E5" Color="#ffe81a" Offset="0,128"/>
  <Piece Name="T5" Color="#d030ff" Offset="0,192"/>
  <Piece Name="S5" Color="#20ff58" Offset="0,256"/>
  <Piece Name="Z5" Color="#ff1c50" Offset="0,320"/>
  <Piece Name="J5" Color="#2860ff" Offset="0,384"/>
  <Piece Name="L5" Color="#ff7a10" Offset="0,448"/>
  <Piece Name="X5" Color="#ffffff"/> <Piece Name="U5" Color="#ff78e0"/> <Piece Name="V5" Color="#c8ff38"/>
  <Piece Name="W5" Color="#b0a0ff"/> <Piece Name="P5" Color="#40ffd0"/> <Piece Name="Q5" Color="#ffdca0"/>
  <Piece Name="Y5" Color="#ff6c98"/> <Piece Name="R5" Color="#90ccff"/> <Piece Name="N5" Color="#ffc428"/>
  <Piece Name="H5" Color="#a8ffa0"/> <Piece Name="F5" Color="#ff9878"/>

  <Ghost>
    <Animation> <Frame TextureUID="atlas" Rect="1856,1920,0,64" Time="1000"/> </Animation>
    <Sides>
      <Animation> <Frame TextureUID="atlas" Rect="1856,1920,64,128" Time="1000"/> </Animation>
    </Sides>
  </Ghost>

  <Palette>
    <Swatch Color="#20f0ff"/> <Swatch Color="#fff030"/> <Swatch Color="#d858ff"/> <Swatch Color="#40ff70"/>
    <Swatch Color="#ff4068"/> <Swatch Color="#5084ff"/> <Swatch Color="#ff9028"/> <Swatch Color="#ff70d0"/>
    <Swatch Color="#20ffc0"/> <Swatch Color="#c0ff30"/> <Swatch Color="#a898ff"/> <Swatch Color="#ffc8a0"/>
  </Palette>
</Theme>
