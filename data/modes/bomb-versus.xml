<!--
  Bomb Versus: Versus, with a bomb in place of the hole in each row of garbage.
  Lock a piece directly on a bomb to clear its row, and the rows of the bombs stacked under it.
-->
<Game Version="1" Filename="versus.xml" Name="Bomb Versus" Order="16"
      Description="Versus with bombs in the garbage: land a piece on one to clear its row.">
  <Special Filename="../specials/bomb.xml">
    <InGarbage Place="hole"/>
  </Special>
</Game>
