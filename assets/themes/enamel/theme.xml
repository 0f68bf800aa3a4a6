<?xml version="1.0" encoding="UTF-8"?>
<!-- Enamel badges with brass rims. The blocks of a piece join: each look is a connected sheet of 4 by 6 cells.
     tools/art/enamel_theme.py paints the atlas from the colours here. -->
<Theme Name="Enamel" Author="The Skewfall authors" Licence="MIT" Version="1">
  <Texture Filename="atlas.png" RefID="atlas" Filter="linear"/>
  <Cabinet Angle="45" Depth="0.28" ShadeX="0.58" ShadeY="0.9"/>

  <Colors Background="#14484a" BackgroundEdge="#041214"
          Panel="#041012e0" PanelEdge="#e0b86070" Well="#040e10f4" Grid="#e0b86014" Wall="#9c7838"
          Text="#fff6e0" DimText="#c8b484" Accent="#ffd060" Danger="#ff5848"/>

  <!-- enamel_screen.py paints these, and stroke_font.py writes the font. -->
  <Backdrop Filename="backdrop.png" Fit="tile" Scale="0.75" Filter="linear" Dim="0.3"/>
  <Walls Filename="wall.png" Filter="linear"/>
  <Panel Filename="panel.png" Filter="linear" Border="32" Width="14"/>
  <Font Filename="font.ttf" Bold="bold.ttf"/>

  <Block>
    <Connected> <Animation> <Frame TextureUID="atlas" Rect="0,256,0,384"/> </Animation> </Connected>
    <Sides Color="#c8c8c8"/>
  </Block>

  <Piece Name="I" Color="#18c8e0" Offset="0,384"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="O" Color="#ffd428" Offset="0,768"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="T" Color="#a848e8" Offset="0,1152"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="S" Color="#28c860" Offset="0,1536"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="Z" Color="#f03048" Offset="0,1920"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="J" Color="#3068f8" Offset="0,2304"> <Sides Color="#c89c50"/> </Piece>
  <Piece Name="L" Color="#ff8420" Offset="0,2688"> <Sides Color="#c89c50"/> </Piece>
  <Garbage Color="#687078" Offset="0,3072"> <Sides Color="#888c94"/> </Garbage>

  <Ghost>
    <Connected> <Animation> <Frame TextureUID="atlas" Rect="0,256,3456,3840"/> </Animation> </Connected>
  </Ghost>
</Theme>
