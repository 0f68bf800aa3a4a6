<?xml version="1.0" encoding="UTF-8"?>
<!-- A Skewfall theme. Keep the game or the studio open on it, and each save shows at once.
     Every part is optional: what you leave out comes from the default theme. -->
<Theme Author="" Licence="" Version="1">

  <!-- Your art. The names of the pictures in this folder put them on the blocks:

         block.png                    every piece, tinted with its colour
         I O T S Z J L (T.png)        one piece, in your own colours
         ghost.png, garbage.png       where the piece will land; rows that rise from below
         side.png, T_side.png         the sides of the cubes
         shine_1.png, shine_2.png...  plays as a piece locks; T_shine_1.png is for one piece
         clear_1.png, clear_2.png...  plays as a row clears
         T_1.png, T_2.png...          numbered frames are an animation

       Filename can also be an .aseprite file with tags of those names, any packer's atlas, a GIF or a skin.
       For a plain sheet, add Grid="16x16". Filter="crisp" keeps pixel art sharp; "linear" is smooth. -->
  <Atlas Filename="art" RefID="art"/>

  <!-- The tint of each piece, and the colour of its ghost and effects. -->
  <Piece Name="I" Color="#38e0ff"/>
  <Piece Name="O" Color="#ffd840"/>
  <Piece Name="T" Color="#c870ff"/>
  <Piece Name="S" Color="#58ec74"/>
  <Piece Name="Z" Color="#ff5870"/>
  <Piece Name="J" Color="#588cff"/>
  <Piece Name="L" Color="#ff9c3c"/>
  <Garbage Color="#8c92aa"/>

  <!-- To choose a piece's art yourself, name a tag or a frame inside it. Time is in ms for each frame.
  <Piece Name="T" Color="#c870ff" Tint="no">
    <Animation Name="idle" TextureUID="art" Tag="block" Time="120"/>
  </Piece>
  -->

  <!-- The direction and length (0 to 1) of the cubes' receding edges, and the brightness of sides and of tops. -->
  <Cabinet Angle="45" Depth="0.36" ShadeX="0.6" ShadeY="0.82"/>

  <!-- Everything round the pieces, as #rrggbb or #rrggbbaa. -->
  <Colors Background="#302c7c" BackgroundEdge="#0b0c20" BackdropNear="#2e2662" BackdropFar="#1d1c42"
          Panel="#080818aa" PanelEdge="#ffffff14" Well="#090918f0" Grid="#ffffff0e" Wall="#585c96"
          Text="#f2f3ff" DimText="#a0a4d0" Accent="#ffd24a" Danger="#ff5468"/>

  <!-- The rest of the screen. Keep these files beside this one, as the pictures in art are for blocks.
  <Backdrop Filename="sky.png" Dim="0.3"/>
  <Walls Filename="brick.png"/>
  <Well Filename="cave.png" Dim="0.5"/>
  <Panel Filename="frame.png" Border="6"/>
  <Font Filename="letters.ttf"/>
  <Light Sun="-2,4,3"/>
  -->

  <!-- Effects and music, in WAV, Ogg, FLAC or MP3.
  <Sound Name="hard-drop" Filename="thump.wav" Volume="0.8"/>
  <Music Filename="night.ogg" Volume="0.5" LoopStart="0"/>
  -->
</Theme>
