<Theme><Atlas Filename="sheet.png" Grid="7x7" Margin="1" Spacing="1" Filter="linear"/><Piece Name="T" Color="9,200,9"/></Theme>
