<!--
  Survival: garbage arrives on a timer that quickens. Clears cancel it as they do in versus.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Survival" Order="45"
      Description="Garbage comes ever faster. Cancel it with doubles, quads, spins and combos, or dig it out.">
  <Figures Filename="../figures/tetrominoes.xml"/>
  <Goal Rank="longest"/>

  <!-- Each wait is Quicken percent shorter than the one before. The packets have these Lines, over and over. -->
  <GarbageTimer Interval="6000" Quicken="1.5" Fastest="400" Lines="1, 1, 2, 1, 3"/>

  <!-- Garbage can be cancelled while it waits. It then rises all at once, so playing slowly does not hold it back. -->
  <Incoming Delay="2500" Cap="40"/>

  <Levels Lines="0" Gravity="600"/>
  <Clear Pause="0"/>
</Game>
