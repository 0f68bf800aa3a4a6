<!--
  Pentomino: figures of five blocks, on a board with a little more room for them.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Pentomino" Order="70" Description="Eighteen awkward pieces of five blocks. Clear 100 lines."
      Columns="12" Rows="22" Previews="4">
  <Figures Filename="../figures/pentominoes.xml"/>

  <Goal Lines="100"/>

  <!-- The time a row, level by level. It rises more gently than in Marathon. -->
  <Levels Lines="10" Gravity="1200, 1000, 830, 690, 570, 470, 390, 320, 260, 200"/>
  <Lock Delay="600" Resets="15"/>

  <!-- The points for 0 to 5 lines, times the level. -->
  <Scoring Lines="0, 100, 300, 500, 800, 1500"/>
</Game>
