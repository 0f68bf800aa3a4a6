<!--
  Funnel: a well that narrows to a spout four cells wide, where nearly every piece can clear a row.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Funnel" Order="90" Description="Keep a combo alive in the spout, or spill onto the steps."
      Columns="12" Rows="20">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- The open cells, from 0,0 at the bottom left. Any region will do; the rest of the board is wall. -->
  <Well>
    <Polygon Points="4,0 7,0 7,3 11,11 11,19 0,19 0,11 4,3"/>
  </Well>

  <Goal Lines="100"/>

  <!-- Rows come cheaply in the spout, so the points are in combos, and the pauses are short. -->
  <Scoring Combo="100" PerfectClear="0, 200, 400, 600, 800" BackToBackPerfectClear="1200"/>
  <Clear Pause="180"/>
</Game>
