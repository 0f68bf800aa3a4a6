<!--
  Zen: play for as long as you like. Undo is how many pieces in a row can be taken back. With TopOut="wipe", a
  stack that reaches the top is swept away, and play goes on.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Zen" Order="50" Description="No goal, no losing, and any piece can be taken back."
      Undo="100" TopOut="wipe">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- With Lines="0" the level never rises, so a piece always falls one row in the time that Gravity gives. -->
  <Levels Lines="0" Gravity="2000"/>

  <!-- There is time to think: a piece that has landed locks after the Delay, which moving it starts again. -->
  <Lock Delay="1500" Resets="50"/>

  <!-- Play stops for this long while full rows dissolve. -->
  <Clear Pause="200"/>
</Game>
