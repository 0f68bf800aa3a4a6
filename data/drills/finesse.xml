<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Finesse" Order="20"
       Description="Place every piece with the fewest presses. A piece that took too many comes back, and you
                    are shown the right keys.">
  <Task Goal="finesse" Pieces="30"
        Text="Stack as you like, with no wasted press. Holding a direction to the wall counts as one press, and
              you can turn both ways."/>
</Drill>
