<?xml version="1.0" encoding="UTF-8"?>
<!-- Bright blocks on black, each piece with a pattern of its own, so that no colour need be told from another.
     tools/art/contrast_theme.py paints the atlas from the colours here. -->
<Theme Name="Contrast" Author="The Skewfall authors" Licence="MIT" Version="1">
  <Texture Filename="atlas.png" RefID="atlas" Filter="linear"/>
  <Cabinet Angle="45" Depth="0.24" ShadeX="0.45" ShadeY="0.62"/>

  <Colors Background="#15171f" BackgroundEdge="#000000" BackdropNear="#1c1f29" BackdropFar="#0c0d12"
          Panel="#000000f0" PanelEdge="#ffffff90" Well="#000000" Grid="#ffffff2c" Wall="#9aa0b0"
          Text="#ffffff" DimText="#d4d8e4" Accent="#fff23c" Danger="#ff5a48"/>

  <!-- contrast_screen.py paints these, and stroke_font.py writes the font. -->
  <Backdrop Filename="backdrop.png" Filter="linear" Fit="tile" Dim="0"/>
  <Walls Filename="wall.png"/>
  <Font Filename="font.ttf" Bold="bold.ttf" Scale="1.04"/>

  <Block>
    <Animation Name="idle">
      <Frame TextureUID="atlas" Rect="0,64,0,64" Time="1800"/>
      <Frame TextureUID="atlas" Rect="64,128,0,64" Count="2" Time="140"/>
      <Frame TextureUID="atlas" Rect="192,256,0,64" Time="500"/>
      <Frame TextureUID="atlas" Rect="128,192,0,64" Time="140"/>
      <Frame TextureUID="atlas" Rect="64,128,0,64" Time="140"/>
    </Animation>
    <Animation Name="shine"> <Frame TextureUID="atlas" Rect="256,320,0,64" Count="3" Time="60"/> </Animation>
    <Animation Name="clear"> <Frame TextureUID="atlas" Rect="448,512,0,64" Count="5" Time="45"/> </Animation>
    <Sides>
      <Animation Name="idle">  <Frame TextureUID="atlas" Rect="768,832,0,64" Time="1000"/>  </Animation>
      <Animation Name="shine"> <Frame TextureUID="atlas" Rect="768,832,0,64" Time="1000"/>  </Animation>
    </Sides>
  </Block>

  <Garbage Color="#b4b8c4" Offset="0,64"/>
  <Piece Name="I" Color="#6fe6ff" Offset="0,128"/>
  <Piece Name="O" Color="#fff23c" Offset="0,192"/>
  <Piece Name="T" Color="#e08cff" Offset="0,256"/>
  <Piece Name="S" Color="#2fe39a" Offset="0,320"/>
  <Piece Name="Z" Color="#ff6e5a" Offset="0,384"/>
  <Piece Name="J" Color="#6f9dff" Offset="0,448"/>
  <Piece Name="L" Color="#ffb02e" Offset="0,512"/>

  <!-- The pentominoes. -->
  <Piece Name="I5" Color="#6fe6ff" Offset="0,128"/>
  <Piece Name="E5" Color="#fff23c" Offset="0,192"/>
  <Piece Name="T5" Color="#e08cff" Offset="0,256"/>
  <Piece Name="S5" Color="#2fe39a" Offset="0,320"/>
  <Piece Name="Z5" Color="#ff6e5a" Offset="0,384"/>
  <Piece Name="J5" Color="#6f9dff" Offset="0,448"/>
  <Piece Name="L5" Color="#ffb02e" Offset="0,512"/>
  <Piece Name="X5" Color="#ffffff" Offset="0,576"/>
  <Piece Name="U5" Color="#ffa8d8" Offset="0,640"/>
  <Piece Name="V5" Color="#c6ff4a" Offset="0,704"/>
  <Piece Name="W5" Color="#b9b2ff" Offset="0,768"/>
  <Piece Name="P5" Color="#7dffe0" Offset="0,832"/>
  <Piece Name="Q5" Color="#ffd9a0" Offset="0,896"/>
  <Piece Name="Y5" Color="#ff7fb0" Offset="0,960"/>
  <Piece Name="R5" Color="#9fd0ff" Offset="0,1024"/>
  <Piece Name="N5" Color="#d8c85a" Offset="0,1088"/>
  <Piece Name="H5" Color="#8fe070" Offset="0,1152"/>
  <Piece Name="F5" Color="#ff9868" Offset="0,1216"/>

  <Ghost>
    <Animation> <Frame TextureUID="atlas" Rect="832,896,0,64" Time="1000"/> </Animation>
    <Sides>
      <Animation> <Frame TextureUID="atlas" Rect="832,896,64,128" Time="1000"/> </Animation>
    </Sides>
  </Ghost>
</Theme>
