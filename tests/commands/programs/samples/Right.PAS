var a, b: longword;
begin
  while not seekeof do begin read(a, b); writeln(a xor b) end
end.
