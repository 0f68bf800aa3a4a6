<Figures><Figure Name="O" PivotX="0.5" PivotY="0.5"><Translate X="0.5" Y="0.5"><Rectangle Width="1" Height="1"/></Translate></Figure></Figures>
