<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Centre opener" Order="40"
       Description="A T-spin double in the middle of the board, from a first bag with an early I and L.">
  <Task Queue="ILJOSZT" Last="T" Keys="SoftDrop,TurnAnticlockwise"
        Text="The I and the L leave one gap in the floor, and the S leans over it. Soft drop the T pointing
              left, and turn it in.">
    <Board>
      zz...s....
      jzz..ss...
      jjjtttsloo
      iiiitllloo
    </Board>
  </Task>
  <Task Queue="SLTOIJZ" Last="T" Keys="Hold"
        Text="The same shape from a harder queue. Hold each piece that comes before its support.">
    <Board>
      zz...s....
      jzz..ss...
      jjjtttsloo
      iiiitllloo
    </Board>
  </Task>
</Drill>
