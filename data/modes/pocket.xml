<!--
  Pocket: 10 by 15 cells, for as long as you last. With Glide, a piece is shown falling smoothly, not row by row.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Pocket" Order="80" Description="A small board, a steady pace, and pieces that glide."
      Columns="10" Rows="15" Previews="3" Glide="yes">
  <!-- Each piece is a region, with a block on every whole x,y in it. It turns about its pivot, by default 0,0. -->
  <Figure Name="I" Kicks="srs-i" PivotX="1.5" PivotY="-0.5">
    <Polyline Points="0,0 3,0" Width="1"/>
  </Figure>
  <Figure Name="O" Kicks="none" PivotX="0.5" PivotY="0.5">
    <Translate X="0.5" Y="0.5"><Rectangle Width="2" Height="2"/></Translate>
  </Figure>
  <Figure Name="T" Kicks="srs" Spins="yes">
    <Polygon Points="-1,0 1,0 0,1"/>
  </Figure>
  <Figure Name="J" Kicks="srs">
    <Translate X="-1"><RightTriangle Width="2" Height="1"/></Translate>
  </Figure>
  <Figure Name="L" Kicks="srs">
    <Translate X="1"><RightTriangle Width="-2" Height="1"/></Translate>
  </Figure>
  <Figure Name="S" Kicks="srs">
    <Polyline Points="-1,0 0,0 0,1 1,1" Width="1"/>
  </Figure>
  <Figure Name="Z" Kicks="srs">
    <Scale X="-1"><Polyline Points="-1,0 0,0 0,1 1,1" Width="1"/></Scale>
  </Figure>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="500"/>
</Game>
