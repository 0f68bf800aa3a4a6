<!-- To write a drill of your own, see docs/practice.md. -->
<Drill Version="1" Name="Spin opener" Order="30"
       Description="A T-spin double from the first seven pieces, with a flat top to build on. Players know it
                    as TKI.">
  <Task Queue="ILOSZJT" Last="T" Keys="SoftDrop,TurnClockwise"
        Text="Lay the I flat and stand the L at the wall. The Z makes the roof. Last, soft drop the T beside the
              roof, pointing right, and turn it in.">
    <Board>
      ...jjj....
      l..zzjs...
      ltttzzssoo
      lltiiiisoo
    </Board>
  </Task>
  <Task Queue="TIOZSLJ" Last="T" Keys="Hold"
        Text="The same from the other side, with the T coming first. Hold it until its slot is ready.">
    <Board>
      ....lll...
      ...zlss..j
      oozzsstttj
      ooziiiitjj
    </Board>
  </Task>
</Drill>
