<?xml version="1.0" encoding="UTF-8"?>
<!-- Pixel art at sunset, 16 texels a block: ice, a star, a gem, a slime, a heart, water, a crate and stone.
     tools/art/pixel_theme.py paints the atlas; a Color here is only for the piece's ghost and effects. -->
<Theme Name="Pixel" Author="The Skewfall authors" Licence="MIT" Version="1">
  <Texture Filename="atlas.png" RefID="atlas" Filter="crisp"/>
  <!-- This depth moves the back four texels right and four up. -->
  <Cabinet Angle="45" Depth="0.3536" ShadeX="0.62" ShadeY="1.18"/>

  <Colors Background="#622656" BackgroundEdge="#2a1838" BackdropNear="#38203c" BackdropFar="#6c3448"
          Panel="#20142cf0" PanelEdge="#f4c48c70" Well="#181024" Grid="#ffd8b012" Wall="#985c40"
          Text="#fff4dc" DimText="#f8dcc0" Accent="#ffdc50" Danger="#ff7060"/>

  <!-- pixel_screen.py paints these, and pixel_font.py writes the font. -->
  <Backdrop Filename="backdrop.gif" Dim="0.1"/>
  <Walls Filename="wall.png"/>
  <Well Filename="well.png" Dim="0"/>
  <Panel Filename="panel.png" Border="6" Width="6"/>
  <Font Filename="font.bdf" Bold="bold.bdf"/>

  <Block>
    <Animation Name="idle">  <Frame TextureUID="atlas" Rect="0,16,0,16" Count="16" Time="160"/>  </Animation>
    <Animation Name="shine"> <Frame TextureUID="atlas" Rect="256,272,0,16" Count="7" Time="40"/> </Animation>
    <Animation Name="clear"> <Frame TextureUID="atlas" Rect="368,384,0,16" Count="8" Time="36"/> </Animation>
    <Sides>
      <Animation Name="idle">  <Frame TextureUID="atlas" Rect="496,512,0,16" Time="1000"/> </Animation>
      <Animation Name="shine"> <Frame TextureUID="atlas" Rect="496,512,0,16" Time="1000"/> </Animation>
    </Sides>
  </Block>

  <Piece Name="I" Color="#6fdcf2" Offset="0,16"/>
  <Piece Name="O" Color="#fbd240" Offset="0,32"/>
  <Piece Name="T" Color="#c078f2" Offset="0,48"/>
  <Piece Name="S" Color="#74d84c" Offset="0,64"/>
  <Piece Name="Z" Color="#f85c5c" Offset="0,80"/>
  <Piece Name="J" Color="#5890f8" Offset="0,96"/>
  <Piece Name="L" Color="#f8963c" Offset="0,112"/>
  <Garbage Color="#9096ae" Offset="0,128"/>

  <!-- The pentominoes: seven borrow a row, and the rest are the grey block, tinted. -->
  <Piece Name="I5" Color="#6fdcf2" Offset="0,16"/>
  <Piece Name="E5" Color="#fbd240" Offset="0,32"/>
  <Piece Name="T5" Color="#c078f2" Offset="0,48"/>
  <Piece Name="S5" Color="#74d84c" Offset="0,64"/>
  <Piece Name="Z5" Color="#f85c5c" Offset="0,80"/>
  <Piece Name="J5" Color="#5890f8" Offset="0,96"/>
  <Piece Name="L5" Color="#f8963c" Offset="0,112"/>
  <Piece Name="X5" Color="#ffffff"/> <Piece Name="U5" Color="#ff78e0"/> <Piece Name="V5" Color="#c8ff38"/>
  <Piece Name="W5" Color="#b0a0ff"/> <Piece Name="P5" Color="#40ffd0"/> <Piece Name="Q5" Color="#ffdca0"/>
  <Piece Name="Y5" Color="#ff6c98"/> <Piece Name="R5" Color="#90ccff"/> <Piece Name="N5" Color="#ffc428"/>
  <Piece Name="H5" Color="#a8ffa0"/> <Piece Name="F5" Color="#ff9878"/>

  <Ghost>
    <Animation> <Frame TextureUID="atlas" Rect="512,528,0,16" Count="4" Time="160"/> </Animation>
    <Sides>
      <Animation> <Frame TextureUID="atlas" Rect="512,528,16,32" Time="1000"/> </Animation>
    </Sides>
  </Ghost>

  <Palette>
    <Swatch Color="#60e4ff"/> <Swatch Color="#ffdc40"/> <Swatch Color="#c870ff"/> <Swatch Color="#70f050"/>
    <Swatch Color="#ff5058"/> <Swatch Color="#5088ff"/> <Swatch Color="#ff9830"/> <Swatch Color="#ff90cc"/>
    <Swatch Color="#40e8b8"/> <Swatch Color="#d0f060"/> <Swatch Color="#b0a8ff"/> <Swatch Color="#ffd0a0"/>
  </Palette>
</Theme>
