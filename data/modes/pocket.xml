<!--
  Pocket: 10 by 15 cells, for as long as you last. With Glide, a piece is shown falling smoothly, not row by row.

  To make a mode of your own, copy this file within its folder and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Pocket" Order="80" Description="A small board, a steady pace, and pieces that glide."
      Columns="10" Rows="15" Previews="3" Glide="yes">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="500"/>
</Game>
