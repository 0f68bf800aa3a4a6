<!--
  Demolition: a full row sets off its bombs, blasts set off other bombs, and what is left falls and may fill more rows.

  To make a mode of your own, copy this file anywhere and change what you like. docs/modes.md lists
  every setting; those left out are as in marathon.xml, but with no goal. Times are in milliseconds.
-->
<Game Version="1" Name="Demolition" Order="100"
      Description="Fill a row to set off its bombs. More rows make bigger blasts, and long chains pay best.">
  <Figures Filename="../figures/tetrominoes.xml"/>

  <!-- The reach of a blast is listed by the rows cleared. Points are multiplied by the link of the chain. -->
  <Special Filename="../specials/bomb.xml" Points="100">
    <Blast Shape="round" Reach="2, 3, 4, 5"/>
    <InPieces Every="2" AllEvery="15"/>
    <InGarbage Percent="100"/>
  </Special>
  <Special Filename="../specials/cross.xml" Points="200">
    <Blast Shape="cross" ReachX="9" ReachY="4, 6, 9, 16"/>
    <InPieces Every="7"/>
  </Special>

  <!-- Rubble, with a bomb buried in each row. More rises as it is destroyed. -->
  <Garbage Rows="6"/>

  <Chain Cascade="yes" BlastStep="150" FallStep="60"/>
  <Clear Pause="420"/>
  <Goal Specials="150"/>
</Game>
